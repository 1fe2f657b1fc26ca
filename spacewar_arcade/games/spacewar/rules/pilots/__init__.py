"""The pilots that the rules have themselves: of sentries, routes, seekers and drones."""
