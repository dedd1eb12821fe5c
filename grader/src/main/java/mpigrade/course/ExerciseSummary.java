package mpigrade.course;

import java.util.List;
import mpigrade.model.Language;

/** What a list of the course shows of an exercise: its visible rank counts, and the languages that have a skeleton. */
public record ExerciseSummary(String id, String title, double points, List<Integer> ranks, List<Language> languages) {}
