from django.urls import path

from operations import api

urlpatterns = [
    path("me", api.Me.as_view()),
    path("me/export", api.MyExport.as_view()),
    path("players/<uuid:player>", api.OnePlayer.as_view()),
    path("players/<uuid:player>/name", api.PlayerName.as_view()),
    path("games/<uuid:game>/answers/<str:answer>", api.OneAnswer.as_view()),
    path("rooms/<uuid:room>/answers/<str:answer>", api.OneAnswerInRoom.as_view()),
]
