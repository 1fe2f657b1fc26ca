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

delivered_points: 10
spare_points: 15
second_points: 100
