package mpigrade.execution.sandbox;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import mpigrade.util.GraderException;

/** The grader's side of the talk with a sandbox's first process. warden.c describes the requests. */
final class Warden {
    /** {@code leftovers} is how many processes had to be ended. */
    record Reply(int status, int leftovers, String output) {}

    private final Process process;

    /** Returns once the warden is ready, and with it the sandbox's mounts. */
    Warden(Process process) throws IOException {
        this.process = process;
        readNumber();
    }

    ProcessHandle handle() {
        return process.toHandle();
    }

    boolean isAlive() {
        return process.isAlive();
    }

    /** Whether an answer is still to come. */
    boolean isWorking() throws IOException {
        return answers().available() == 0 && isAlive();
    }

    InputStream answers() {
        return process.getInputStream();
    }

    void request(char letter, String script) throws IOException {
        send((letter + script + "\0").getBytes(UTF_8));
    }

    void send(byte[] bytes) throws IOException {
        try {
            OutputStream requests = process.getOutputStream();
            requests.write(bytes);
            requests.flush();
        } catch (IOException e) {
            throw ended();
        }
    }

    Reply reply() throws IOException {
        return new Reply(readNumber(), readNumber(), new String(answers().readNBytes(readNumber()), UTF_8));
    }

    private int readNumber() throws IOException {
        int number = 0;
        for (int digit = answers().read();
                digit != ' ' && digit != '\n';
                digit = answers().read()) {
            if (digit < '0' || digit > '9') {
                throw ended();
            }
            number = number * 10 + digit - '0';
        }
        return number;
    }

    private GraderException ended() throws IOException {
        stop();
        String complaint = new String(process.getErrorStream().readNBytes(2000), UTF_8).strip();
        return new GraderException(complaint.isEmpty() ? "The sandbox ended before its command did." : complaint);
    }

    /** Returns when everything in the sandbox has ended. */
    void stop() {
        try {
            process.getOutputStream().close();
        } catch (IOException alreadyGone) {
            // Then there is nobody left to tell.
        }
        process.onExit().join();
    }
}
