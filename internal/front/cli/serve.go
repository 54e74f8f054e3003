package cli

import (
	"context"
	"fmt"
	"net"
	"os"
	"os/signal"
	"syscall"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/autrait/autrait/internal/front/lan"
	"github.com/autrait/autrait/internal/front/server"
	"github.com/autrait/autrait/internal/i18n"
	"github.com/autrait/autrait/internal/play/bot"
	"github.com/autrait/autrait/internal/play/live"
	"github.com/autrait/autrait/internal/service"
	"github.com/autrait/autrait/web"
)

func (a *app) serveCommand() *cobra.Command {
	cmd := a.command("serve", "serve")
	a.makeServe(cmd, &serveOptions{logLevel: "info"})
	return cmd
}

// serveByDefault makes the bare command serve for someone at this machine. It
// takes every flag of serve, and shows those that such a person needs.
func (a *app) serveByDefault(root *cobra.Command) {
	a.makeServe(root, &serveOptions{logLevel: "warn", atHome: true})
	hideOperatorFlags(root)
}

func (a *app) makeServe(cmd *cobra.Command, o *serveOptions) {
	a.addServeFlags(cmd, o)
	cmd.RunE = func(cmd *cobra.Command, _ []string) error {
		if err := readEnvironment(cmd); err != nil {
			return err
		}
		o.addrGiven = cmd.Flags().Changed("addr")
		cmd.LocalNonPersistentFlags().VisitAll(func(flag *pflag.Flag) {
			o.particular = o.particular || flag.Changed && flag.Name != "db" && flag.Name != "no-browser"
		})
		ctx, stop := signal.NotifyContext(cmd.Context(), os.Interrupt, syscall.SIGTERM)
		defer stop()
		context.AfterFunc(ctx, stop) // A second signal does not wait for the drain.
		return a.serve(ctx, o)
	}
}

func (a *app) serve(ctx context.Context, o *serveOptions) error {
	options, err := o.forServer(a.stderr)
	if err != nil {
		return err
	}
	if err := checkEngine(ctx, o.engine); err != nil {
		return err
	}
	var this *launch
	if o.atHome {
		this = newLaunch(o.db)
		defer this.end()
	}
	if running := this.findRunning(ctx); running != "" && !o.particular {
		fmt.Fprintf(a.stdout, "%s\n  %s\n", a.lang.T("serve.already-running"), running)
		if !o.noBrowser {
			openBrowser(running)
		}
		return nil
	}
	first, err := a.listen(o)
	if err != nil {
		return err
	}
	listener := lan.NewListener(first.(*net.TCPListener))
	defer listener.Close()
	reach := reachOf(first.Addr().(*net.TCPAddr))
	this.publish(reach.local)
	ctx, quit := context.WithCancel(ctx)
	defer quit()
	context.AfterFunc(ctx, this.withdraw)

	host := newHost(listener, o.lan, quit)
	serviceOptions := service.Options{
		Games:    live.Options{AbsenceLimit: o.absenceLimit},
		Computer: bot.Options{Pool: bot.NewPool(o.searches), Engine: o.engine, Pace: bot.DefaultPace},
		Logger:   options.Logger,
	}
	// "serve" may stand behind a proxy that adds no header, and so makes everyone seem to be at the host.
	if o.atHome {
		serviceOptions.Host = host
	}
	var closeAll func()
	if options.Service, closeAll, err = a.startService(ctx, o.db, serviceOptions); err != nil {
		return err
	}
	defer closeAll()

	if os.Getenv("GOGC") == "" {
		go collectEarly(ctx)
	}
	options.Page, options.Version, options.Network = web.Files(), versionText(), host.forServer
	options.Lang, options.Notation = a.lang, a.notation

	a.announce(reach, o)
	options.Logger.Info("serving", "addr", listener.Addr().String(), "version", options.Version)
	if o.atHome && !o.noBrowser {
		openBrowser(reach.local)
	}
	return server.New(options).Run(ctx, listener)
}

// announce prints the addresses, each on a line of its own so that it can be clicked or copied.
func (a *app) announce(reach reach, o *serveOptions) {
	say := func(key, address string) { fmt.Fprintf(a.stdout, "%s\n  %s\n", a.lang.T(key), address) }
	say("serve.ready", reach.local)
	switch {
	case o.publicURL != "":
		say("serve.public", o.publicURL)
	case len(reach.network) > 0:
		say("serve.network", reach.network[0])
		if o.lan {
			a.printQR(reach.network[0])
		}
		if others := reach.network[1:]; len(others) > 0 {
			say("serve.network-others", a.lang.Choice(others))
		}
	case o.lan:
		a.warn(i18n.Errorf("serve.no-network"))
	case o.atHome:
		fmt.Fprintln(a.stdout, a.lang.T("serve.try-lan"))
	}
	if o.atHome {
		fmt.Fprintln(a.stdout, a.lang.T("serve.how-to-stop"))
	}
}
