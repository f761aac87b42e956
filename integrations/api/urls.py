from django.urls import path

from integrations.api import feed, keys, webhooks

LEAGUE = "leagues/<uuid:league>"
WEBHOOK = f"{LEAGUE}/webhooks/<uuid:webhook>"

urlpatterns = [
    path(f"{LEAGUE}/keys", keys.Keys.as_view()),
    path(f"{LEAGUE}/keys/<uuid:key>", keys.OneKey.as_view()),
    path(f"{LEAGUE}/feed", feed.Feed.as_view()),
    path(f"{LEAGUE}/webhooks", webhooks.Webhooks.as_view()),
    path(WEBHOOK, webhooks.OneWebhook.as_view()),
    path(f"{WEBHOOK}/secret", webhooks.Secret.as_view()),
    path(f"{WEBHOOK}/deliveries", webhooks.Deliveries.as_view()),
    path(f"{WEBHOOK}/deliveries/<uuid:delivery>/resend", webhooks.Resend.as_view()),
]
