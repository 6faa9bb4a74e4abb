from django.urls import include, path

urlpatterns = [path("accounts/", include("tracker.web.sign_in.urls"))]
