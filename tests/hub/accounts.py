from tests.visitor import soup

PASSWORD = "brass-lantern-9"


def sign_up(visitor, name="ada"):
    form = {"username": name, "password1": PASSWORD, "password2": PASSWORD}
    assert visitor.post("/account/sign-up/", form).status_code == 303


def sign_in(visitor, name="ada", password=PASSWORD):
    return visitor.post("/account/sign-in/", {"username": name, "password": password})


def answer(visitor, question, add):
    ticket = soup(question).select_one("[name=ticket]")["value"]
    visitor.post("/account/add-progress/", {"ticket": ticket, "add": add})
