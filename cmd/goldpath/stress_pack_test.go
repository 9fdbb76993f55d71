package main

import "testing"

func TestFromTheTestPackToStress(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	ann := w.player("ann")
	if choices := ann.Autocomplete("tests", "puzzle", "broken"); len(choices) != 1 || choices[0].Value != "blocks" {
		t.Errorf("got the suggestions %v", choices)
	}

	pack := ann.Pick(ann.Slash("tests", nil), "Broken Blocks")
	whispers(t, pack, "tests for Broken Blocks", "1. 0 is taken for wood", "`goldpath stress --puzzle blocks -- ./your-program`")
	if len(pack.Files) != 1 || pack.Files[0].Name != "blocks-tests.zip" {
		t.Errorf("want just the zip with:\n%s", pack)
	}

	w.restart()
	test := ann.Pick(pack, "1. zero-taken-for-wood")
	whispers(t, test, "fails this if 0 is taken for wood", "```\n1\n4 3\n0 -1 -1\n", "Expected output\n```\n7\n```")
	driver := ann.Press(test, "Java driver")
	whispers(t, driver, "```java\n", "javac Driver.java\ngoldpath stress --puzzle blocks -- java Driver")
	whispers(t, ann.Press(driver, "All tests"), pack.Text)

	whispers(t, ann.Pick(ann.Slash("tests", options{"puzzle": "cses labyrinth"}), "1. cells-counted"), "Any shortest route is right.")
	whispers(t, ann.Slash("tests", options{"puzzle": "euler 18"}), "No judge reads Maximum Triangle Path")
}
