package store

import (
	"bytes"
	"errors"
	"os"
	"path/filepath"
	"testing"
	"time"
)

func TestNothingIsConfirmedOnceTheFileIsLost(t *testing.T) {
	for name, lose := range map[string]func(path, backup string) error{
		"deleted":     func(path, _ string) error { return os.Remove(path) },
		"log deleted": func(path, _ string) error { return os.Remove(path + "-wal") },
		"replaced":    func(path, backup string) error { return os.Rename(backup, path) },
		"emptied":     func(path, _ string) error { return os.Truncate(path, 0) },
		"overwritten": func(path, backup string) error {
			saved, err := os.ReadFile(backup)
			return errors.Join(err, os.WriteFile(path, saved, privateMode))
		},
	} {
		t.Run(name, func(t *testing.T) {
			path, ctx := filepath.Join(t.TempDir(), "test.db"), t.Context()
			s, err := OpenExclusive(ctx, path)
			check(t, err)
			defer s.Close()
			check(t, Backup(ctx, path, path+".copy"))
			check(t, s.Check(ctx))

			during := s.write(ctx, "test", func(tx *batch) {
				addServer(tx, 1)
				tx.fail(lose(path, path+".copy"))
			})
			for i, err := range []error{during, s.SaveInput(ctx, anInput(0)), s.Check(ctx)} {
				if !errors.Is(err, ErrLost) {
					t.Errorf("call %d gave %v", i, err)
				}
			}
		})
	}
}

func TestALostFileIsNotMadeAgainAndItsLogGoesWithIt(t *testing.T) {
	path, ctx := filepath.Join(t.TempDir(), "test.db"), t.Context()
	s := openAt(t, path)
	check(t, Backup(ctx, path, path+".copy"))
	check(t, s.SaveInput(ctx, anInput(0)))
	check(t, os.Rename(path, path+".moved"))
	_, _ = s.Input(ctx, "key0", time.Time{}) // opens a reader
	if _, err := os.Stat(path); err == nil {
		t.Error("a read made a new file")
	}
	check(t, os.Rename(path+".copy", path))
	check(t, s.Close())

	for file, want := range map[string]error{path: ErrNotFound, path + ".moved": nil} {
		if _, err := openAt(t, file).Input(ctx, "key0", time.Time{}); !errors.Is(err, want) {
			t.Errorf("%s gives %v, want %v", file, err, want)
		}
	}
}

func TestCheckRemembersDamage(t *testing.T) {
	for name, meet := range map[string]func(*Store) error{
		"read":  func(s *Store) error { _, err := s.Input(t.Context(), "key0", time.Time{}); return err },
		"write": func(s *Store) error { return s.SaveInput(t.Context(), anInput(1)) },
		"scan":  func(s *Store) error { return s.Scan(t.Context()) },
	} {
		path := filepath.Join(t.TempDir(), "test.db")
		s := openAt(t, path)
		check(t, s.SaveInput(t.Context(), anInput(0)))
		check(t, s.Scan(t.Context()))
		at, err := one(t.Context(), s.readers, column[int],
			`SELECT (rootpage - 1) * page_size FROM sqlite_schema, pragma_page_size WHERE name = 'inputs'`)
		check(t, errors.Join(err, s.Close()))
		file, err := os.ReadFile(path)
		check(t, err)
		copy(file[at:], "not a page")
		check(t, os.WriteFile(path, file, privateMode))

		s = openAt(t, path)
		if err := meet(s); err == nil || !says(s.Check(t.Context()), "damaged") {
			t.Errorf("a %s gave %v, and then Check %v", name, err, s.Check(t.Context()))
		}
	}
}

func TestDeletedInputIsInNoFile(t *testing.T) {
	for name, remove := range map[string]func(*Store) error{
		"erased":  func(s *Store) error { return s.Erase(t.Context(), 7, farFuture) },
		"expired": func(s *Store) error { _, err := s.Purge(t.Context(), farFuture, time.Time{}); return err },
	} {
		path, secret := filepath.Join(t.TempDir(), "test.db"), []byte("a private puzzle")
		s := openAt(t, path)
		check(t, s.SaveInput(t.Context(), Input{Key: "key", User: 7, Body: secret, Expires: farFuture}))
		check(t, remove(s))
		for _, file := range []string{path, path + "-wal"} {
			held, err := os.ReadFile(file)
			if check(t, err); bytes.Contains(held, secret) {
				t.Errorf("%s input is still in %s", name, file)
			}
		}
	}
}

func TestABackupCountsOnlyOnceItsNameIsSynced(t *testing.T) {
	folder, failure := t.TempDir(), errors.New("no sync")
	path, backup := filepath.Join(t.TempDir(), "test.db"), filepath.Join(folder, "copy.db")
	openAt(t, path)
	defer func(usual func(string) error) { syncFolder = usual }(syncFolder)
	syncFolder = func(synced string) error {
		if _, err := os.Stat(backup); err != nil || synced != folder {
			t.Errorf("synced %s, with the backup at %v", synced, err)
		}
		return failure
	}
	err := Backup(t.Context(), path, backup)
	if left, _ := os.ReadDir(folder); !errors.Is(err, failure) || len(left) > 0 {
		t.Errorf("got %v, leaving %v", err, left)
	}
}
