from django.apps import AppConfig


class MailConfig(AppConfig):
    name = "mail"

    def ready(self) -> None:
        from accounts.sign_in_links import password_changed
        from eventlog import chores, consumers
        from mail import addresses, outbox, reminders, sending

        password_changed.connect(addresses.drop_unproven)
        consumers.register(consumers.Reaction("reminders", reminders.plan))
        chores.register(sending.SENDERS.sweeper)
        chores.register(chores.Chore("mail pruner", outbox.forget_old, every=3600))
