suites: [suites]
samples: 2
