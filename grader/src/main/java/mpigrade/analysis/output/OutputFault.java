package mpigrade.analysis.output;

import mpigrade.model.Finding;

/** An output that is wrong; {@code cost} is the share of the run's points that it loses. A note costs none. */
public record OutputFault(Finding finding, double cost) {}
