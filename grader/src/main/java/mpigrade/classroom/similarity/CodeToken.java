package mpigrade.classroom.similarity;

import mpigrade.model.Location;

/** A word, number or sign of a program. {@code renamable} is true of a name that a copier could change. */
record CodeToken(String text, boolean renamable, Location location) {}
