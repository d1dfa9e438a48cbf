"""Where a learner's code runs. `web/sandbox.js` stands between the two modules."""
