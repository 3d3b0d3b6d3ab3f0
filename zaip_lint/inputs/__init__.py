"""Build outputs that gates judge: coverage reports, JUnit reports and release artifacts."""
