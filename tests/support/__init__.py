"""What tests, benchmarks and fault runs share: clients, and real processes to run against."""
