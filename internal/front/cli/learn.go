package cli

import (
	"context"
	"fmt"
	"os"
	"os/signal"
	"strings"

	"github.com/spf13/cobra"

	"github.com/autrait/autrait/internal/front/client"
	"github.com/autrait/autrait/internal/front/tui"
	"github.com/autrait/autrait/internal/i18n"
	"github.com/autrait/autrait/internal/learn/lessons"
	"github.com/autrait/autrait/internal/service"
	"github.com/autrait/autrait/internal/service/view"
	"github.com/autrait/autrait/internal/store/memory"
	"github.com/autrait/autrait/internal/study/tactics"
	"github.com/autrait/autrait/internal/wire"
)

func (a *app) learnCommand() *cobra.Command {
	var db, as string
	var list, puzzles bool
	tutor := tui.Tutor{Out: a.stdout}
	cmd := a.command("learn [NAME]", "learn")
	cmd.Args = argCount(0, 1)
	a.addDatabaseFlag(cmd, &db)
	cmd.Flags().StringVar(&as, "as", "", a.lang.T("learn.flag.as"))
	cmd.Flags().BoolVar(&list, "list", false, a.lang.T("learn.flag.list"))
	cmd.Flags().BoolVar(&puzzles, "puzzles", false, a.lang.T("learn.flag.puzzles"))
	cmd.Flags().BoolVar(&tutor.InWords, "plain", false, a.lang.T("learn.flag.plain"))
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		if list {
			return a.listSubjects()
		}
		step, err := a.subject(strings.Join(args, ""), puzzles)
		if err != nil {
			return err
		}
		ctx, stop := signal.NotifyContext(cmd.Context(), os.Interrupt)
		defer stop()
		teach := func(learner *client.Client) error {
			tutor.Client, tutor.Words = learner, a.narrator()
			return tutor.Teach(ctx, step, a.stdin)
		}
		if as != "" {
			return a.asPerson(ctx, db, as, teach)
		}
		fmt.Fprintln(a.stderr, a.lang.T("learn.not-kept"))
		return a.asPasserBy(ctx, teach)
	}
	return cmd
}

// asPasserBy acts for a person who lasts as long as the command.
func (a *app) asPasserBy(ctx context.Context, act func(*client.Client) error) error {
	running, err := service.Start(ctx, service.Options{Store: memory.New()})
	if err != nil {
		return err
	}
	defer running.Close()
	person, err := client.Call[wire.Profile](ctx, client.Local(running, a.caller("")), "addPerson", client.Request{Body: wire.NewPerson{Name: "autrait"}})
	if err != nil {
		return err
	}
	return act(client.Local(running, a.caller(person.ID)))
}

// puzzleSets lists them with their titles.
func (a *app) puzzleSets() (sets []wire.NextStep) {
	names := []string{view.Mixed, view.Daily, view.Mistakes}
	for _, theme := range tactics.AllThemes() {
		names = append(names, string(theme))
	}
	for _, name := range names {
		sets = append(sets, wire.NextStep{Set: name, Title: view.New(a.lang, a.notation).SetTitle(name)})
	}
	return sets
}

// subject finds a lesson, or else a set of puzzles, by its name or its title.
func (a *app) subject(name string, onlyPuzzles bool) (wire.NextStep, error) {
	if name == "" && !onlyPuzzles {
		return wire.NextStep{}, nil
	}
	for _, lesson := range lessons.All() {
		if !onlyPuzzles && (strings.EqualFold(name, lesson.ID) || strings.EqualFold(name, lesson.Title(a.lang))) {
			return wire.NextStep{Lesson: lesson.ID}, nil
		}
	}
	for _, set := range a.puzzleSets() {
		if name == "" || strings.EqualFold(name, set.Set) || strings.EqualFold(name, set.Title) {
			return set, nil
		}
	}
	return wire.NextStep{}, usageError("learn.unknown", "Name", i18n.Excerpt(name))
}

func (a *app) listSubjects() error {
	var text strings.Builder
	for _, course := range lessons.Courses() {
		fmt.Fprintln(&text, course.Title(a.lang))
		for _, lesson := range course.Lessons() {
			fmt.Fprintf(&text, "  %-18s %s\n", lesson.ID, lesson.Title(a.lang))
		}
	}
	fmt.Fprintln(&text, a.lang.T("learn.with-puzzles"))
	for _, set := range a.puzzleSets() {
		fmt.Fprintf(&text, "  %-18s %s\n", set.Set, set.Title)
	}
	_, err := fmt.Fprint(a.stdout, text.String())
	return err
}
