"""Outside programs, and the formats that they write."""
