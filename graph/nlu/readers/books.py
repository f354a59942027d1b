"""Spending, budgets, claims, expenses and invoices."""

from graph.nlu.books.reader import fill_books
from graph.nlu.books.routing import borne_out, serves, takes
from graph.nlu.readers import Reader
from graph.requests.books.request import BooksRequest

READERS = [
    Reader(
        BooksRequest,
        fill_books,
        (*BooksRequest.intents, "expenses"),
        exact=True,
        looks_back=True,
        fiscal=True,
        serves=serves,
        takes=takes,
        borne_out=borne_out,
    )
]
