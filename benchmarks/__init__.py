"""Speed, measured beside a baseline in the same run. `make bench` runs the service's."""
