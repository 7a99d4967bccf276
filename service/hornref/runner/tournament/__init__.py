"""A tournament and its folder: the schedule, the records, resuming and shards."""
