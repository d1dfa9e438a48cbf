"""The search that proves a plan best."""
