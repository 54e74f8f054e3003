package cli

import (
	"context"
	"fmt"
	"strings"
	"text/tabwriter"

	"github.com/spf13/cobra"

	"github.com/autrait/autrait/internal/front/client"
	"github.com/autrait/autrait/internal/i18n"
	"github.com/autrait/autrait/internal/play/live"
	"github.com/autrait/autrait/internal/service"
	"github.com/autrait/autrait/internal/wire"
)

// peopleCommand lets whoever can open the database act for anyone in it.
func (a *app) peopleCommand() *cobra.Command {
	var db string
	var confirmed bool
	list := a.command("people", "people")
	list.Args = a.noSuchCommand
	a.addDatabaseFlag(list, &db)
	list.RunE = func(cmd *cobra.Command, _ []string) error { return a.listPeople(cmd.Context(), db) }

	subcommand := func(use string, run func(ctx context.Context, args []string) error) *cobra.Command {
		words := strings.Fields(use)
		cmd := a.command(use, "people."+words[0])
		cmd.Long, cmd.Example = cmd.Short+".", strings.NewReplacer("NAME", "Ada", "NEW", "Adèle").Replace("autrait people "+use)
		cmd.Args = argCount(len(words)-1, len(words)-1)
		cmd.RunE = func(cmd *cobra.Command, args []string) error { return run(cmd.Context(), args) }
		a.addDatabaseFlag(cmd, &db)
		list.AddCommand(cmd)
		return cmd
	}
	forPerson := func(use string, act func(ctx context.Context, c *client.Client, args []string) error) *cobra.Command {
		return subcommand(use, func(ctx context.Context, args []string) error {
			return a.asPerson(ctx, db, args[0], func(c *client.Client) error { return act(ctx, c, args) })
		})
	}
	subcommand("add NAME", func(ctx context.Context, args []string) error { return a.addPerson(ctx, db, args[0]) })
	forPerson("show NAME", a.showPerson)
	forPerson("rename NAME NEW", a.renamePerson)
	forPerson("code NAME", a.printCode)
	forPerson("export NAME", a.exportPerson)
	forPerson("delete NAME", func(ctx context.Context, c *client.Client, args []string) error {
		if !confirmed {
			return usageError("people.delete.confirm", "Name", i18n.Excerpt(args[0]))
		}
		_, err := c.Fetch(ctx, "deleteMe", client.Request{})
		return a.say(err, "people.delete.done", "Name", i18n.Excerpt(args[0]))
	}).Flags().BoolVar(&confirmed, "yes", false, a.lang.T("people.delete.flag"))
	return list
}

func (a *app) caller(person string) service.Caller {
	return service.Caller{Lang: a.lang, Notation: a.narrator().Notation(), Person: person}
}

func (a *app) withService(ctx context.Context, db string, use func(*service.Service) error) error {
	running, closeAll, err := a.startService(ctx, db, service.Options{Games: live.Options{Service: live.Errand}})
	if err != nil {
		return err
	}
	defer closeAll()
	return use(running)
}

// withPeople is withService for those who are there already. Only the default database may have yet to be created.
func (a *app) withPeople(ctx context.Context, db string, use func(*service.Service) error) error {
	if namedDatabase(db) != "" {
		if err := checkExists(ctx, db); err != nil {
			return err
		}
	}
	return a.withService(ctx, db, use)
}

func (a *app) asPerson(ctx context.Context, db, name string, act func(*client.Client) error) error {
	return a.withPeople(ctx, db, func(running *service.Service) error {
		id, err := findPerson(ctx, running.Reader, name)
		if err != nil {
			return err
		}
		return act(client.Local(running, a.caller(id)))
	})
}

// findPerson takes a name, in any case, or an id, which tells namesakes apart.
func findPerson(ctx context.Context, reader service.Reader, name string) (id string, _ error) {
	everyone, err := reader.Everyone(ctx)
	var ids []string
	for _, person := range everyone {
		if person.ID == name || strings.EqualFold(person.Name, strings.TrimSpace(name)) {
			ids = append(ids, person.ID)
		}
	}
	switch {
	case err != nil:
		return "", err
	case len(ids) == 0:
		return "", i18n.Errorf("people.unknown", "Name", i18n.Excerpt(name))
	case len(ids) > 1:
		return "", i18n.Errorf("people.namesakes", "Name", i18n.Excerpt(name), "IDs", strings.Join(ids, ", "))
	}
	return ids[0], nil
}

// say writes a sentence, unless there is an error to return.
func (a *app) say(err error, key string, pairs ...any) error {
	if err == nil {
		_, err = fmt.Fprintln(a.stdout, a.lang.T(key, pairs...))
	}
	return err
}

func (a *app) listPeople(ctx context.Context, db string) error {
	return a.withPeople(ctx, db, func(running *service.Service) error {
		everyone, err := running.Everyone(ctx)
		if err == nil && len(everyone) == 0 {
			fmt.Fprintln(a.stderr, a.lang.T("people.none"))
		}
		for _, person := range everyone {
			if _, err := fmt.Fprintf(a.stdout, "%s  %s\n", person.ID, i18n.Printable(person.Name)); err != nil {
				return err
			}
		}
		return err
	})
}

func (a *app) addPerson(ctx context.Context, db, name string) error {
	return a.withService(ctx, db, func(running *service.Service) error {
		added, err := client.Call[wire.Profile](ctx, client.Local(running, a.caller("")), "addPerson", client.Request{Body: wire.NewPerson{Name: name}})
		return a.say(err, "people.add.done", "Name", added.Name)
	})
}

func (a *app) renamePerson(ctx context.Context, c *client.Client, args []string) error {
	person, err := client.Call[wire.Person](ctx, c, "changeMe", client.Request{Body: wire.PersonChange{Name: &args[1]}})
	return a.say(err, "people.rename.done", "Name", person.Name)
}

func (a *app) printCode(ctx context.Context, c *client.Client, _ []string) error {
	code, err := client.Call[wire.DeviceCode](ctx, c, "myCode", client.Request{})
	return a.say(err, "people.code.done", "Code", code.Code, "Minutes", code.Minutes)
}

func (a *app) exportPerson(ctx context.Context, c *client.Client, _ []string) error {
	file, err := c.Fetch(ctx, "exportMe", client.Request{})
	if err == nil {
		_, err = a.stdout.Write(file)
	}
	return err
}

func (a *app) showPerson(ctx context.Context, c *client.Client, _ []string) error {
	progress, err := client.Call[wire.Progress](ctx, c, "myProgress", client.Request{})
	if err != nil {
		return err
	}
	results, err := client.Call[wire.Results](ctx, c, "myResults", client.Request{})
	if err != nil {
		return err
	}
	fmt.Fprintln(a.stdout, a.lang.N("people.show.solved", len(progress.Solved)))
	if len(results.Opponents) == 0 {
		return a.say(nil, "people.show.no-results")
	}
	columns := tabwriter.NewWriter(a.stdout, 0, 0, 2, ' ', 0)
	fmt.Fprintf(columns, "\n%s\n", a.lang.T("people.show.header"))
	for _, o := range results.Opponents {
		fmt.Fprintf(columns, "%s\t%d\t%d\t%d\n", i18n.Printable(a.entrantName(o.Entrant, a.lang.T("people.show.unnamed"))), o.Won, o.Drawn, o.Lost)
	}
	return columns.Flush()
}
