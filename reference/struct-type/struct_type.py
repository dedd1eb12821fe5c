"""struct-type: Pass a record around the ring as a struct type.

Each rank starts with a record of an int, its rank, and a 32-bit float, 10 times its rank.
Describe the record with a struct datatype whose displacements come from the fields' addresses.
Pass the records around the ring as single elements of that type, and sum both fields. In each
step, every rank sends a value to its right neighbour and receives one from its left, adds what
arrived to its sum, and passes it on in the next step.

Every rank prints its rank and the two sums. With 5 ranks, rank 3 prints

    PE3:    Sum = 10    100.0

Graded, for any number of ranks:
  - the printed lines, which must come from what the messages carry;
  - a struct type of one int and one 32-bit float is made and committed;
  - the ring's sends and receives use that type (you may resize or duplicate it).
Any safe way round the ring is right, but not one that finishes only because MPI buffers a send.

Check your work with: grade.sh check struct_type.py
"""

import numpy as np
from mpi4py import MPI

TAG = 17
RECORD = np.dtype([("i", np.intc), ("f", np.float32)], align=True)

world = MPI.COMM_WORLD
rank = world.Get_rank()
size = world.Get_size()

outgoing = np.array([(rank, 10 * rank)], dtype=RECORD)
incoming = np.array([(-1, -1)], dtype=RECORD)
total = np.zeros(1, dtype=RECORD)

# TODO: Find each field's displacement: the address of outgoing["i"] or outgoing["f"] minus that of
# outgoing, all from MPI.Get_address. Do not add up sizes, since a record may have gaps between its
# fields.
# BEGIN SOLUTION
start = MPI.Get_address(outgoing)
displacements = [MPI.Get_address(outgoing[field]) - start for field in ("i", "f")]
# END SOLUTION

# TODO: Give MPI.Datatype.Create_struct three lists: the fields' lengths, displacements and types.
# MPI.INT matches numpy's intc, and MPI.FLOAT its float32. A new type cannot be used in a message
# until you Commit it.
# BEGIN SOLUTION
record_type = MPI.Datatype.Create_struct([1, 1], displacements, [MPI.INT, MPI.FLOAT])
record_type.Commit()
# END SOLUTION

# TODO: Work out the right and left neighbours. The ring closes: the last rank's right neighbour is
# rank 0.
# BEGIN SOLUTION
right = (rank + 1) % size
left = (rank - 1) % size
# END SOLUTION

for _ in range(size):
    # TODO: Send outgoing to the right and receive incoming from the left, each as one element of
    # your type: the buffer argument is [array, count, datatype]. Start the send with Issend,
    # receive with Recv, then Wait: the send buffer is MPI's until the request completes.
    # BEGIN SOLUTION
    request = world.Issend([outgoing, 1, record_type], dest=right, tag=TAG)
    world.Recv([incoming, 1, record_type], source=left, tag=TAG)
    request.Wait()
    # END SOLUTION
    total["i"] += incoming["i"]
    total["f"] += incoming["f"]
    outgoing[:] = incoming

int_sum, float_sum = total[0]
print(f"PE{rank}:\tSum = {int_sum}\t{float_sum:.1f}")

# TODO: Release the type that you made, with its Free method.
# BEGIN SOLUTION
record_type.Free()
# END SOLUTION
