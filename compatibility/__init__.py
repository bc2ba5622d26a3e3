"""What users may rely on, as recorded lists that the tests hold every later version to."""
