"""Pictures that are drawn over the path-traced ones: papers, mist, beams and whatever moves."""
