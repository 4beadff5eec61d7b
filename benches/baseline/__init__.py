"""What a user would write with a general tool, to be timed beside scorebook."""
