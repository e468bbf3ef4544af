"""`--run`: host code runs on this processor, and each launch goes to the simulator."""
