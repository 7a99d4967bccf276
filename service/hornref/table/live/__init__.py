"""The running table: it makes and saves changes, keeps time, and streams to the pages."""
