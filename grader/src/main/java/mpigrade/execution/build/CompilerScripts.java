package mpigrade.execution.build;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import mpigrade.execution.toolchain.Compiler;
import mpigrade.execution.toolchain.Toolchain;
import mpigrade.model.Build;
import mpigrade.model.Language;
import mpigrade.util.Shell;

/** Scripts under the compilers' usual names, through which a project's own commands get the grader's flags. */
final class CompilerScripts {
    private CompilerScripts() {}

    /** A project may compile any language that the machine has. */
    static List<Language> languages(Language own, Toolchain toolchain) {
        return Stream.of(Language.C, Language.CPP, Language.FORTRAN)
                .filter(language -> language == own || toolchain.has(language))
                .toList();
    }

    static Map<String, byte[]> of(
            Language own, Build build, Toolchain toolchain, boolean optimised, List<String> linkFlags) {
        Map<String, byte[]> scripts = new HashMap<>();
        for (Language language : languages(own, toolchain)) {
            Compiler compiler = toolchain.compiler(language);
            CompilerFlags flags = new CompilerFlags(language, compiler, build);
            List<Object> before = new ArrayList<>(List.of(compiler.program()));
            before.addAll(flags.defaults(optimised));
            List<String> after = new ArrayList<>(flags.required());
            after.addAll(linkFlags);
            after.addAll(flags.libraries());
            // With only a question, such as -v, there is nothing to link.
            String plain = "case $* in -v | -V | --version) exec " + Shell.quote(compiler.program())
                    + " \"$@\";; esac\n" + "exec " + Shell.line(before) + " \"$@\" " + Shell.line(after);
            String wrapper = "exec " + Shell.quote(compiler.wrapper()) + " \"$@\"";
            for (String name : names(language)) {
                scripts.put(name, ("#!/bin/sh\n" + (name.startsWith("mpi") ? wrapper : plain) + "\n").getBytes(UTF_8));
            }
        }
        return scripts;
    }

    private static List<String> names(Language language) {
        return switch (language) {
            case CPP -> List.of("g++", "c++", "mpicxx", "mpic++", "mpiCC");
            case FORTRAN -> List.of("gfortran", "f95", "mpifort", "mpif90", "mpif77");
            default -> List.of("gcc", "cc", "mpicc");
        };
    }
}
