"""What a learner can write and have judged: a search, or the functions of the exercise."""
