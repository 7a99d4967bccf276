"""The JSON side of every game: marshmallow fields and schemas, problems and limits."""
