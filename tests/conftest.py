pytest_plugins = ["tests.databases", "tests.surroundings"]
