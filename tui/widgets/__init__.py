"""The parts that two or more features' screens share."""
