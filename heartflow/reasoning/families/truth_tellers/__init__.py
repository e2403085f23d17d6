def solve(problem):
    return None
