"""Computer players. Of a real game they are given views, and nothing else."""
