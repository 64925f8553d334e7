description: Model-written cases for the fake grader.
