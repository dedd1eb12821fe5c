/* Processes open one new semaphore at the same moment, as ranks do in MPI_File_open. A lost wake-up ends in SIGALRM. */
#include <fcntl.h>
#include <semaphore.h>
#include <stdio.h>
#include <sys/wait.h>
#include <unistd.h>

int main(void) {
    int failures = 0, status;
    for (int child = 0; child < 4; child++) {
        if (fork()) continue;
        alarm(60);
        for (int round = 0; round < 2000; round++) {
            char name[32];
            sprintf(name, "/round%d", round);
            sem_t *semaphore = sem_open(name, O_CREAT, 0600, 1);
            if (semaphore == SEM_FAILED || sem_wait(semaphore) || sem_post(semaphore) || sem_close(semaphore)) return 1;
        }
        return 0;
    }
    while (wait(&status) > 0) failures += status != 0;
    return failures;
}
