cases: []
