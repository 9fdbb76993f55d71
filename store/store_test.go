package store

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/pressly/goose/v3"

	"example.com/goldpath/migrations"
)

func openAt(t *testing.T, path string) *Store {
	t.Helper()
	s, err := Open(t.Context(), path)
	check(t, err)
	t.Cleanup(func() { s.Close() })
	return s
}

func check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func checkPrivate(t *testing.T, path string) {
	t.Helper()
	for _, suffix := range []string{"", "-wal", "-shm"} {
		info, err := os.Stat(path + suffix)
		if check(t, err); info.Mode().Perm() != 0o600 {
			t.Errorf("%s has mode %v", info.Name(), info.Mode())
		}
	}
}

var farFuture = time.Date(2100, time.January, 1, 0, 0, 0, 0, time.UTC)

func anInput(n int) Input {
	return Input{Key: fmt.Sprint("key", n), User: UserID(n), Body: bytes.Repeat([]byte("1 "), 2000), Expires: farFuture}
}

func TestTheDatabaseIsDurableAndPrivate(t *testing.T) {
	path := filepath.Join(t.TempDir(), "an odd name? 100%.db")
	s := openAt(t, path)
	check(t, s.SaveInput(t.Context(), anInput(0)))
	for pragma, want := range map[string]string{"journal_mode": "wal", "synchronous": "2", "foreign_keys": "1"} {
		if got, err := one(t.Context(), s.writer, column[string], "PRAGMA "+pragma); got != want {
			t.Errorf("%s is %q, %v; want %s", pragma, got, err, want)
		}
	}
	checkPrivate(t, path)
	if _, err := s.readers.ExecContext(t.Context(), `DELETE FROM inputs`); err == nil {
		t.Error("a reader can write")
	}
}

func TestANewerDatabaseIsRefusedUntouched(t *testing.T) {
	path := filepath.Join(t.TempDir(), "test.db")
	s := openAt(t, path)
	check(t, s.exec(t.Context(), "", `INSERT INTO goose_db_version (version_id, is_applied) VALUES (9999, 1)`))
	check(t, s.Close())
	before, err := os.ReadFile(path)
	check(t, err)

	if _, err := Open(t.Context(), path); err == nil || !strings.Contains(err.Error(), "newer Goldpath") {
		t.Errorf("got %v", err)
	}
	if after, _ := os.ReadFile(path); !bytes.Equal(before, after) {
		t.Error("the file was changed")
	}
}

func TestSomebodyElsesFileIsLeftAlone(t *testing.T) {
	notes, other := filepath.Join(t.TempDir(), "notes.txt"), filepath.Join(t.TempDir(), "other.db")
	check(t, os.WriteFile(notes, []byte("These notes are no database at all."), 0o600))
	db := connect(other, 1, "mode=rwc")
	_, err := db.ExecContext(t.Context(), `CREATE TABLE recipes (name TEXT)`)
	check(t, errors.Join(err, db.Close()))

	for _, path := range []string{notes, other} {
		check(t, os.Chmod(path, 0o644))
		before, _ := os.ReadFile(path)
		_, err := Open(t.Context(), path)
		after, _ := os.ReadFile(path)
		if info, _ := os.Stat(path); err == nil || !bytes.Equal(before, after) || info.Mode().Perm() != 0o644 {
			t.Errorf("%s: got %v, and it has mode %v", path, err, info.Mode())
		}
	}
}

func TestARestoredCopyIsMadePrivate(t *testing.T) {
	path := filepath.Join(t.TempDir(), "test.db")
	check(t, openAt(t, path).Close())
	check(t, os.Chmod(path, 0o644))
	check(t, openAt(t, path).SaveInput(t.Context(), anInput(0)))
	checkPrivate(t, path)
}

func TestAnUpgradeIsPrecededByABackup(t *testing.T) {
	path := filepath.Join(t.TempDir(), "test.db")
	old := connect(path, 1, "_journal_mode=WAL")
	provider, err := goose.NewProvider(goose.DialectSQLite3, old.DB, migrations.FS)
	check(t, err)
	_, err = provider.UpTo(t.Context(), 1)
	check(t, err)
	_, err = old.ExecContext(t.Context(), `INSERT INTO inputs VALUES ('key0', 1, x'31', 1)`)
	check(t, err)
	check(t, old.Close())

	openAt(t, path)
	backup := path + ".schema-1.bak"
	if version, err := schemaVersion(t.Context(), backup); version != 1 {
		t.Fatalf("the backup has schema %d, %v", version, err)
	}
	for _, file := range []string{path, backup} {
		_, err := openAt(t, file).Input(t.Context(), "key0", time.Time{})
		check(t, err)
	}
}

func TestABackupTakenDuringWritesRestores(t *testing.T) {
	folder := t.TempDir()
	path, backup := filepath.Join(folder, "live.db"), filepath.Join(folder, "copy.db")
	s := openAt(t, path)
	const before = 50
	ctx, stop := context.WithCancel(t.Context())
	begun := make(chan struct{})
	var writer sync.WaitGroup
	writer.Go(func() {
		for n := 0; s.SaveInput(ctx, anInput(n)) == nil; n++ {
			if n == before {
				close(begun)
			}
		}
	})
	<-begun
	err := Backup(t.Context(), path, backup)
	stop()
	writer.Wait()
	check(t, err)

	info, err := os.Stat(backup)
	if check(t, err); info.Mode().Perm() != 0o600 {
		t.Errorf("the backup has mode %v", info.Mode())
	}
	restored := openAt(t, backup)
	for n := range before {
		got, err := restored.Input(t.Context(), anInput(n).Key, time.Time{})
		if check(t, err); !bytes.Equal(got.Body, anInput(n).Body) {
			t.Fatalf("input %d was damaged", n)
		}
	}
	if err := Backup(t.Context(), backup, path); !errors.Is(err, fs.ErrExist) {
		t.Errorf("backing up over a database gave %v", err)
	}
}

func TestADamagedCopyIsNoBackup(t *testing.T) {
	path := filepath.Join(t.TempDir(), "test.db")
	check(t, openAt(t, path).exec(t.Context(), "", `
		CREATE TABLE parents (id INTEGER PRIMARY KEY);
		CREATE TABLE children (parent INTEGER REFERENCES parents)`))
	careless := connect(path, 1, "_foreign_keys=off")
	defer careless.Close()
	_, err := careless.ExecContext(t.Context(), `INSERT INTO children VALUES (7)`)
	check(t, err)

	err = Backup(t.Context(), path, path+".copy")
	if left, _ := filepath.Glob(path + ".copy*"); err == nil || !strings.Contains(err.Error(), "lost its parent") || len(left) > 0 {
		t.Errorf("got %v, leaving %v", err, left)
	}
}

func TestOnlyOneCanOpenExclusively(t *testing.T) {
	folder := t.TempDir()
	path, alias := filepath.Join(folder, "test.db"), filepath.Join(folder, "alias.db")
	first, err := OpenExclusive(t.Context(), path)
	check(t, err)
	check(t, os.Symlink(path, alias))
	if _, err := OpenExclusive(t.Context(), alias); !errors.Is(err, errInUse) {
		t.Errorf("the second got %v", err)
	}
	check(t, first.Close())
	second, err := OpenExclusive(t.Context(), path)
	check(t, err)
	check(t, second.Close())
}
