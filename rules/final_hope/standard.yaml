# Distances are in points (the runner is 24 wide), times in seconds.
# A level may change any of these under its own `rules:`.
kind: final-hope-rules
version: 1

pack: 100
reserve: 15
wind_rate: 2

walk_speed: 175
walk_grip: 1700
run_speed: 330
run_grip: 760
run_cost: 4
bounce: 0.6
break_speed: 190
crash_speed: 265
crash_spill: 20

ice_grip: 0.17
mud_speed: 0.42
road_speed: 1.15
drain_rate: 26

spark_power: 4
charge_rate: 55
relay_rate: 160
reach: 76
theft: 22

extra_time: 8
magnet_time: 12
magnet_reach: 190
overdrive_time: 8
insulation_time: 10

# The runner has no tools, until upgrades or a level's rules give some.
dashes: 0
dash_length: 230
dash_wait: 3
throws: 0
throw_range: 380
throw_wait: 7
burst_radius: 110
burst_draw: 45
burst_stun: 6
field_relays: 0
field_rate: 3
field_wait: 6
# These three do nothing until a combination of tools adds to them.
dash_burst: 0
beam_haste: 1
field_surge: 0

delivered_points: 10
spare_points: 15
second_points: 100
