package solution

import (
	"cmp"
	"context"
	"errors"
	"regexp"
	"slices"
	"strings"

	"example.com/goldpath/cmd/goldpath/internal/process"
)

var java = language{
	ignored: bracedIgnored, build: buildJava,
	outline: func(code string) []function { return functionsIn(code, "", bracedOpening) },
	main:    regexp.MustCompile(`\bvoid\s+main\s*\(`),
	reading: regexp.MustCompile(`\bSystem\s*\.\s*in\b|\bFile\w*\b`),
	excuses: []excuse{{
		message: regexp.MustCompile(`method (?:(?:get|add|remove)(?:First|Last)|reversed)\(.*\s+location: .*List<`),
		reason:  "uses a part of Java 21 that this JDK lacks. Install a newer one, or write that part the older way.",
	}},
}

var (
	javaHeading = regexp.MustCompile(`^\s*(?:package\s[^;]*;)?(?:\s*import\s[^;]*;)*`)
	// javaUnwanted is the package, and the import of a Pair that the harness has instead.
	javaUnwanted = regexp.MustCompile(`(?m)^[ \t]*(?:package\s|import\s+javafx\.util\.)[^;\n]*;`)
	publicClass  = regexp.MustCompile(`\bpublic\s+(?:final\s+)?class\s+(\w+)`)
)

const javaImports = "import java.io.*; import java.math.*; import java.util.*; import java.util.concurrent.*; " +
	"import java.util.concurrent.atomic.*; import java.util.function.*; import java.util.regex.*; " +
	"import java.util.stream.*; import goldpath.Harness.*; "

func buildJava(ctx context.Context, s *source, e *entry) (process.Command, error) {
	// What is added goes on a line that is there already, so that lines keep their numbers.
	end := javaHeading.FindStringIndex(s.code)[1]
	heading, rest := javaUnwanted.ReplaceAllStringFunc(s.text[:end], blank), s.text[end:]
	var arguments []string
	if e == nil {
		arguments = []string{javaName(mainClass(s.functions()))}
	} else {
		heading += javaImports
		if e.class == "" {
			rest = "class Solution { " + rest + "\n}"
		}
		arguments = slices.Concat([]string{"goldpath.Harness", javaName(e.class)}, e.arguments()[1:])
	}

	file, err := s.write(javaFile(s.code), heading+rest)
	if err != nil {
		return nil, err
	}
	// Without UsePerfData, a JVM that is killed leaves no file. The other flags make it start sooner.
	_, err = s.compile(ctx, "javac", "-J-XX:-UsePerfData", "-J-XX:TieredStopAtLevel=1", "-J-XX:+UseSerialGC",
		"-XDstringConcat=inline", "-proc:none", "-encoding", "UTF-8", "-nowarn", "-d", s.dir,
		file, s.harness("Harness.java"))
	if failure, ok := errors.AsType[compileError](err); ok {
		failure.output = strings.ReplaceAll(failure.output, file, s.path)
		return nil, failure
	}
	command := process.Command{"java", "-Xss64m", "-XX:-UsePerfData", "-XX:+UseSerialGC", "-cp", s.dir}
	return append(command, arguments...), err
}

func mainClass(functions []function) string {
	if i := slices.IndexFunc(functions, func(f function) bool { return f.name == "main" }); i >= 0 {
		return functions[i].class
	}
	return ""
}

// javaName is a class as the JVM knows it.
func javaName(class string) string { return strings.ReplaceAll(cmp.Or(class, "Solution"), ".", "$") }

// javaFile is the name that javac wants for a file: that of its public class.
func javaFile(code string) string {
	for _, at := range publicClass.FindAllStringSubmatchIndex(code, -1) {
		if before := code[:at[0]]; strings.Count(before, "{") == strings.Count(before, "}") {
			return code[at[2]:at[3]] + ".java"
		}
	}
	return "Solution.java"
}
