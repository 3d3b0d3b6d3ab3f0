"""The parts that generated projects are made of."""
