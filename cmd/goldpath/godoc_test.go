package main

import (
	"go/ast"
	"go/doc"
	"go/importer"
	"go/parser"
	"go/token"
	"go/types"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
)

// go doc shows nothing of what an alias stands for. So its comment lists the fields
// and methods, and its constants are declared with their type, which puts them under it.
func TestGoDocShowsTheMembersOfEveryAlias(t *testing.T) {
	t.Parallel()
	const module = "example.com/goldpath/"
	folders := []string{"solver", "solver/draw", "commands", "store", "bot", "bot/discordtest"}
	list := exec.CommandContext(t.Context(), "go", "list", "-export", "-f", "{{.ImportPath}}={{.Export}}")
	for _, folder := range folders {
		list.Args = append(list.Args, module+folder)
	}
	listed, err := list.Output()
	must(t, err)
	archives := map[string]string{}
	for line := range strings.Lines(string(listed)) {
		path, archive, _ := strings.Cut(strings.TrimSpace(line), "=")
		archives[path] = archive
	}
	compiled := importer.ForCompiler(token.NewFileSet(), "gc", func(path string) (io.ReadCloser, error) {
		return os.Open(archives[path])
	})
	for _, folder := range folders {
		pkg, err := compiled.Import(module + folder)
		must(t, err)
		for _, shown := range docOf(t, folder).Types {
			alias, ok := pkg.Scope().Lookup(shown.Name).Type().(*types.Alias)
			if !ok || strings.Contains(shown.Doc, "\nDeprecated:") {
				continue
			}
			got, want := shownMembers(shown), slices.Concat(membersOf(alias), constantsOf(alias))
			for _, member := range want {
				if !slices.Contains(got, member) {
					t.Errorf("the doc of %s.%s lacks %q", pkg.Name(), shown.Name, member)
				}
			}
			for _, member := range got {
				if !slices.Contains(want, member) {
					t.Errorf("the doc of %s.%s has %q, which is no member", pkg.Name(), shown.Name, member)
				}
			}
		}
	}
}

func docOf(t *testing.T, folder string) *doc.Package {
	names, err := filepath.Glob(filepath.Join("..", "..", folder, "*.go"))
	must(t, err)
	positions, files := token.NewFileSet(), make([]*ast.File, len(names))
	for n, name := range names {
		files[n], err = parser.ParseFile(positions, name, nil, parser.ParseComments)
		must(t, err)
	}
	pkg, err := doc.NewFromFiles(positions, files, folder)
	must(t, err)
	return pkg
}

// shownMembers is the indented lines of a type's comment, and the constants under it.
func shownMembers(shown *doc.Type) (members []string) {
	for line := range strings.Lines(shown.Doc) {
		member, _, _ := strings.Cut(line, "//")
		if fields := strings.Fields(member); line[0] == '\t' && len(fields) > 0 {
			members = append(members, strings.Join(fields, " "))
		}
	}
	for _, group := range shown.Consts {
		members = append(members, group.Names...)
	}
	return members
}

func constantsOf(alias *types.Alias) (names []string) {
	scope := alias.Obj().Pkg().Scope()
	for _, name := range scope.Names() {
		if c, ok := scope.Lookup(name).(*types.Const); ok && c.Exported() && types.Identical(c.Type(), alias) {
			names = append(names, name)
		}
	}
	return names
}

func membersOf(alias *types.Alias) (members []string) {
	target := types.Unalias(alias)
	if structure, ok := target.Underlying().(*types.Struct); ok {
		for field := range structure.Fields() {
			if field.Exported() && field.Embedded() {
				members = append(members, field.Name())
			} else if field.Exported() {
				members = append(members, field.Name()+" "+spelled(field.Type()))
			}
		}
	}
	if !types.IsInterface(target) {
		target = types.NewPointer(target)
	}
	for method := range types.NewMethodSet(target).Methods() {
		if method.Obj().Exported() {
			members = append(members, method.Obj().Name()+strings.TrimPrefix(spelled(method.Type()), "func"))
		}
	}
	return members
}

// spelled writes a type without the names of internal packages and of parameters.
func spelled(t types.Type) string {
	text := types.TypeString(t, func(pkg *types.Package) string {
		if strings.Contains(pkg.Path(), "/internal/") {
			return ""
		}
		return pkg.Name()
	})
	return regexp.MustCompile(`(\(|, )\w+ `).ReplaceAllString(text, "$1")
}
