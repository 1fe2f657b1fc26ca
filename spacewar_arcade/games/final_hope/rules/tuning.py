"""The numbers of the game. Distances are in points: the runner is 24 wide."""

from pydantic import Field

from spacewar_arcade.content.models import Model


class Tuning(Model):
    pack: int = Field(ge=10, le=1000, description="How much power the pack holds.")
    reserve: int = Field(
        ge=0,
        le=1000,
        description="What the pack winds up to and the relay leaves; at most half the pack.",
    )
    wind_rate: float = Field(ge=0, le=100, description="How fast it winds up, a second.")
    walk_speed: float = Field(ge=20, le=400, description="In points a second.")
    walk_grip: float = Field(ge=100, le=5000, description="Speed gained or lost in a second.")
    run_speed: float = Field(ge=20, le=600, description="In points a second.")
    run_grip: float = Field(ge=100, le=5000, description="Speed gained or lost in a second.")
    run_cost: float = Field(ge=0, le=100, description="Power burnt in a second of running.")
    bounce: float = Field(ge=0, le=1, description="The share of its speed that a crash returns.")
    break_speed: float = Field(ge=10, le=1000, description="What breaks a brittle wall.")
    crash_speed: float = Field(ge=10, le=1000, description="What spills power against rock.")
    crash_spill: int = Field(ge=0, le=100, description="How much a crash spills.")
    ice_grip: float = Field(ge=0.02, le=1, description="The share of grip left on ice.")
    mud_speed: float = Field(ge=0.1, le=1, description="The share of speed left in mud.")
    road_speed: float = Field(ge=1, le=1.5, description="What a road multiplies speed by.")
    drain_rate: float = Field(ge=0, le=500, description="Power lost in a second on a drain field.")
    spark_power: int = Field(ge=1, le=10, description="The power in one spark.")
    charge_rate: float = Field(ge=1, le=1000, description="Power a second from a well.")
    relay_rate: float = Field(ge=1, le=1000, description="Power a second into the relay.")
    reach: float = Field(ge=48, le=200, description="How near to stand to a well or the relay.")
    theft: int = Field(ge=0, le=1000, description="What a drone steals at a touch.")
    extra_time: int = Field(ge=1, le=600, description="Seconds that a clock adds.")
    magnet_time: float = Field(ge=1, le=600, description="Seconds that a magnet lasts.")
    magnet_reach: float = Field(ge=30, le=600, description="From how far it pulls sparks.")
    overdrive_time: float = Field(ge=1, le=600, description="Seconds of free running.")
    insulation_time: float = Field(ge=1, le=600, description="Seconds that insulation lasts.")
    dashes: int = Field(ge=0, le=5, description="How many dashes the runner can have ready.")
    dash_length: float = Field(ge=30, le=900, description="How far a dash goes.")
    dash_wait: float = Field(ge=0.5, le=600, description="Seconds until a dash is ready again.")
    throws: int = Field(ge=0, le=5, description="How many charges can be ready to throw.")
    throw_range: float = Field(ge=30, le=1200, description="How far a charge can be thrown.")
    throw_wait: float = Field(ge=0.5, le=600, description="Seconds until a charge is ready again.")
    burst_radius: float = Field(ge=30, le=400, description="How far a charge’s burst reaches.")
    burst_draw: float = Field(ge=0, le=1000, description="What a burst draws from a well.")
    burst_stun: float = Field(ge=0, le=600, description="Seconds for which a burst stuns a drone.")
    field_relays: int = Field(ge=0, le=5, description="How many field relays can stand at once.")
    field_rate: float = Field(ge=0.1, le=1000, description="Power a second that each one sends.")
    field_wait: float = Field(ge=0.5, le=600, description="Seconds until one is ready again.")
    dash_burst: float = Field(ge=0, le=400, description="The radius of a burst that ends a dash.")
    beam_haste: float = Field(
        ge=1, le=20, description="How many times as fast dashes return in a field relay’s beam."
    )
    field_surge: float = Field(
        ge=0, le=1000, description="What a field relay sends at once when a thrown charge hits it."
    )
    delivered_points: int = Field(ge=0, le=1000, description="Points for each unit delivered.")
    spare_points: int = Field(ge=0, le=1000, description="Points for each unit left in the pack.")
    second_points: int = Field(ge=0, le=1000, description="Points for each second left.")
