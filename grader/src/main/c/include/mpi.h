/* Stands before the real mpi.h when a C or C++ program is built. Each macro leaves a call as it is, and on the way tells
 * the probe what the compiler knows of its buffers. A program that does not build this way is built without it. */
#pragma once
#pragma GCC system_header
#include_next <mpi.h>

/* The probe reads this as struct declaration, in storage.c. */
struct mpigrade_buffer {
    const volatile void *address;
    unsigned long room, element_bytes;
    const char *type, *expression;
};
#ifdef __cplusplus
extern "C" {
#endif
__attribute__((weak, visibility("default"))) __thread struct mpigrade_buffer mpigrade_buffers[2];
#ifdef __cplusplus
}
#endif

#if __GNUC__ >= 12
#define MPIGRADE_ROOM(address) __builtin_dynamic_object_size(address, 0)
#else
#define MPIGRADE_ROOM(address) __builtin_object_size(address, 0)
#endif
#define MPIGRADE_INLINE static __inline__ __attribute__((always_inline))

MPIGRADE_INLINE void *mpigrade_tell(int mpigrade_side, const void *mpigrade_address, unsigned long mpigrade_bytes,
                                    const char *mpigrade_type, const char *mpigrade_text) {
    struct mpigrade_buffer mpigrade_told = {mpigrade_address, MPIGRADE_ROOM(mpigrade_address), mpigrade_bytes,
                                            mpigrade_type, mpigrade_text};
    mpigrade_buffers[mpigrade_side] = mpigrade_told;
    return (void *)mpigrade_address;
}

#ifdef __cplusplus
extern "C++" {
template <class Element> struct mpigrade_size { static const unsigned long bytes = sizeof(Element); };
template <> struct mpigrade_size<void> { static const unsigned long bytes = 0; };
template <> struct mpigrade_size<const void> { static const unsigned long bytes = 0; };

/* The function's own name spells the type out. */
template <class Element> MPIGRADE_INLINE Element *mpigrade_see(int side, const char *text, Element *address) {
    mpigrade_tell(side, address, mpigrade_size<Element>::bytes, __PRETTY_FUNCTION__, text);
    return address;
}
MPIGRADE_INLINE void *mpigrade_see(int side, const char *text, void *address) {
    return mpigrade_tell(side, address, 0, "", text);
}
}
#define MPIGRADE_SEE(side, b) mpigrade_see(side, #b, (b))
#else
#define MPIGRADE_IS_POINTER(value) (__builtin_classify_type(value) == 5)
#define MPIGRADE_IS_STRUCT(value) (__builtin_classify_type(value) == 12)
/* From a pointer to rows, a pointer to their elements; any other pointer stays as it is. */
#define MPIGRADE_INTO_ROWS(Pointer)                                                                              \
    __typeof__(__builtin_choose_expr(__builtin_types_compatible_p(__typeof__(*(Pointer)0), MPIGRADE_VALUE(Pointer)), \
                                     (Pointer)0, ((void)0, *(Pointer)0)))
#define MPIGRADE_VALUE(Pointer) __typeof__(((void)0, *(Pointer)0))
#define MPIGRADE_NAME(type) type: #type, type *: #type "*"
/* Only the type is worked out inside braces: a compound literal in them would not live until the call. */
#define MPIGRADE_WITH_ELEMENT(b, answer) __extension__({                                                         \
    typedef __typeof__(__builtin_choose_expr(MPIGRADE_IS_POINTER(b), 0 ? (b) : 0, (void *)0)) mpigrade_given;    \
    typedef __typeof__(__builtin_choose_expr(__builtin_types_compatible_p(__typeof__(*(mpigrade_given)0), void), \
                                             (char *)0, (mpigrade_given)0)) mpigrade_table;                      \
    typedef MPIGRADE_INTO_ROWS(mpigrade_table) mpigrade_row;                                                     \
    typedef MPIGRADE_INTO_ROWS(mpigrade_row) mpigrade_line;                                                      \
    typedef MPIGRADE_INTO_ROWS(mpigrade_line) mpigrade_element;                                                  \
    answer; })
#define MPIGRADE_ELEMENT (*(mpigrade_element)0)
#define MPIGRADE_TYPE(b)                                                                                         \
    !MPIGRADE_IS_POINTER(b) ? "no address"                                                                       \
    : !__builtin_types_compatible_p(__typeof__(MPIGRADE_ELEMENT), MPIGRADE_VALUE(mpigrade_element)) ? ""         \
    : _Generic(MPIGRADE_ELEMENT, MPIGRADE_NAME(char), MPIGRADE_NAME(short), MPIGRADE_NAME(unsigned short),       \
        MPIGRADE_NAME(int), MPIGRADE_NAME(unsigned), MPIGRADE_NAME(long), MPIGRADE_NAME(unsigned long),          \
        MPIGRADE_NAME(long long), MPIGRADE_NAME(unsigned long long), MPIGRADE_NAME(float), MPIGRADE_NAME(double), \
        MPIGRADE_NAME(long double), MPIGRADE_NAME(float _Complex), MPIGRADE_NAME(double _Complex), _Bool: "bool", \
        default: MPIGRADE_IS_POINTER(MPIGRADE_ELEMENT) ? "void*" : MPIGRADE_IS_STRUCT(MPIGRADE_ELEMENT) ? "struct" : "")
#define MPIGRADE_SEE(side, b)                                                                                    \
    mpigrade_tell(side, (b), MPIGRADE_WITH_ELEMENT(b, sizeof MPIGRADE_ELEMENT), MPIGRADE_WITH_ELEMENT(b, MPIGRADE_TYPE(b)), #b)
#endif

/* Each is named after the places of the buffers among the arguments. */
#define MPIGRADE_1(a, ...) (MPIGRADE_SEE(0, a), __VA_ARGS__)
#define MPIGRADE_2(a, b, ...) (a, MPIGRADE_SEE(0, b), __VA_ARGS__)
#define MPIGRADE_3(a, b, c, ...) (a, b, MPIGRADE_SEE(0, c), __VA_ARGS__)
#define MPIGRADE_1_2(a, b, ...) (MPIGRADE_SEE(0, a), MPIGRADE_SEE(1, b), __VA_ARGS__)
#define MPIGRADE_1_4(a, b, c, d, ...) (MPIGRADE_SEE(0, a), b, c, MPIGRADE_SEE(1, d), __VA_ARGS__)
#define MPIGRADE_1_5(a, b, c, d, e, ...) (MPIGRADE_SEE(0, a), b, c, d, MPIGRADE_SEE(1, e), __VA_ARGS__)
#define MPIGRADE_1_6(a, b, c, d, e, f, ...) (MPIGRADE_SEE(0, a), b, c, d, e, MPIGRADE_SEE(1, f), __VA_ARGS__)

#define MPI_Send(...) MPI_Send MPIGRADE_1(__VA_ARGS__)
#define MPI_Ssend(...) MPI_Ssend MPIGRADE_1(__VA_ARGS__)
#define MPI_Bsend(...) MPI_Bsend MPIGRADE_1(__VA_ARGS__)
#define MPI_Rsend(...) MPI_Rsend MPIGRADE_1(__VA_ARGS__)
#define MPI_Isend(...) MPI_Isend MPIGRADE_1(__VA_ARGS__)
#define MPI_Issend(...) MPI_Issend MPIGRADE_1(__VA_ARGS__)
#define MPI_Ibsend(...) MPI_Ibsend MPIGRADE_1(__VA_ARGS__)
#define MPI_Irsend(...) MPI_Irsend MPIGRADE_1(__VA_ARGS__)
#define MPI_Send_init(...) MPI_Send_init MPIGRADE_1(__VA_ARGS__)
#define MPI_Ssend_init(...) MPI_Ssend_init MPIGRADE_1(__VA_ARGS__)
#define MPI_Recv(...) MPI_Recv MPIGRADE_1(__VA_ARGS__)
#define MPI_Irecv(...) MPI_Irecv MPIGRADE_1(__VA_ARGS__)
#define MPI_Recv_init(...) MPI_Recv_init MPIGRADE_1(__VA_ARGS__)
#define MPI_Mrecv(...) MPI_Mrecv MPIGRADE_1(__VA_ARGS__)
#define MPI_Imrecv(...) MPI_Imrecv MPIGRADE_1(__VA_ARGS__)
#define MPI_Sendrecv_replace(...) MPI_Sendrecv_replace MPIGRADE_1(__VA_ARGS__)
#define MPI_Bcast(...) MPI_Bcast MPIGRADE_1(__VA_ARGS__)
#define MPI_Ibcast(...) MPI_Ibcast MPIGRADE_1(__VA_ARGS__)
#define MPI_Put(...) MPI_Put MPIGRADE_1(__VA_ARGS__)
#define MPI_Get(...) MPI_Get MPIGRADE_1(__VA_ARGS__)
#define MPI_Accumulate(...) MPI_Accumulate MPIGRADE_1(__VA_ARGS__)
#define MPI_Buffer_attach(...) MPI_Buffer_attach MPIGRADE_1(__VA_ARGS__)
#define MPI_File_read(...) MPI_File_read MPIGRADE_2(__VA_ARGS__)
#define MPI_File_write(...) MPI_File_write MPIGRADE_2(__VA_ARGS__)
#define MPI_File_read_all(...) MPI_File_read_all MPIGRADE_2(__VA_ARGS__)
#define MPI_File_write_all(...) MPI_File_write_all MPIGRADE_2(__VA_ARGS__)
#define MPI_File_read_at(...) MPI_File_read_at MPIGRADE_3(__VA_ARGS__)
#define MPI_File_write_at(...) MPI_File_write_at MPIGRADE_3(__VA_ARGS__)
#define MPI_File_read_at_all(...) MPI_File_read_at_all MPIGRADE_3(__VA_ARGS__)
#define MPI_File_write_at_all(...) MPI_File_write_at_all MPIGRADE_3(__VA_ARGS__)
#define MPI_Reduce(...) MPI_Reduce MPIGRADE_1_2(__VA_ARGS__)
#define MPI_Ireduce(...) MPI_Ireduce MPIGRADE_1_2(__VA_ARGS__)
#define MPI_Allreduce(...) MPI_Allreduce MPIGRADE_1_2(__VA_ARGS__)
#define MPI_Iallreduce(...) MPI_Iallreduce MPIGRADE_1_2(__VA_ARGS__)
#define MPI_Scan(...) MPI_Scan MPIGRADE_1_2(__VA_ARGS__)
#define MPI_Exscan(...) MPI_Exscan MPIGRADE_1_2(__VA_ARGS__)
#define MPI_Reduce_scatter_block(...) MPI_Reduce_scatter_block MPIGRADE_1_2(__VA_ARGS__)
#define MPI_Reduce_scatter(...) MPI_Reduce_scatter MPIGRADE_1_2(__VA_ARGS__)
#define MPI_Gather(...) MPI_Gather MPIGRADE_1_4(__VA_ARGS__)
#define MPI_Igather(...) MPI_Igather MPIGRADE_1_4(__VA_ARGS__)
#define MPI_Gatherv(...) MPI_Gatherv MPIGRADE_1_4(__VA_ARGS__)
#define MPI_Igatherv(...) MPI_Igatherv MPIGRADE_1_4(__VA_ARGS__)
#define MPI_Scatter(...) MPI_Scatter MPIGRADE_1_4(__VA_ARGS__)
#define MPI_Iscatter(...) MPI_Iscatter MPIGRADE_1_4(__VA_ARGS__)
#define MPI_Allgather(...) MPI_Allgather MPIGRADE_1_4(__VA_ARGS__)
#define MPI_Iallgather(...) MPI_Iallgather MPIGRADE_1_4(__VA_ARGS__)
#define MPI_Allgatherv(...) MPI_Allgatherv MPIGRADE_1_4(__VA_ARGS__)
#define MPI_Iallgatherv(...) MPI_Iallgatherv MPIGRADE_1_4(__VA_ARGS__)
#define MPI_Alltoall(...) MPI_Alltoall MPIGRADE_1_4(__VA_ARGS__)
#define MPI_Ialltoall(...) MPI_Ialltoall MPIGRADE_1_4(__VA_ARGS__)
#define MPI_Pack(...) MPI_Pack MPIGRADE_1_4(__VA_ARGS__)
#define MPI_Unpack(...) MPI_Unpack MPIGRADE_1_4(__VA_ARGS__)
#define MPI_Scatterv(...) MPI_Scatterv MPIGRADE_1_5(__VA_ARGS__)
#define MPI_Iscatterv(...) MPI_Iscatterv MPIGRADE_1_5(__VA_ARGS__)
#define MPI_Alltoallv(...) MPI_Alltoallv MPIGRADE_1_5(__VA_ARGS__)
#define MPI_Sendrecv(...) MPI_Sendrecv MPIGRADE_1_6(__VA_ARGS__)

/* gcc never inlines a function that calls alloca, so the probe can tell when the one that made a window has returned. */
#define MPIGRADE_KEEP_FRAME (mpigrade_buffers[1].address = __builtin_alloca(mpigrade_buffers[1].element_bytes & 1))
#define MPI_Win_create(a, ...) MPI_Win_create((MPIGRADE_KEEP_FRAME, MPIGRADE_SEE(0, a)), __VA_ARGS__)
