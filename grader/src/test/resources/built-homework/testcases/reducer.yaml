title: One Python class, in a package of the course's
ranks: [1, 3]
build: { files: [try_it.py, wrapper], packages: [numpy] }
lines:
  - { format: "rank {rank}: least {least}", oneFor: { rank: range(size) }, expect: [{ field: least, equals: 10 - size }] }
forbids: [collectives]
