"""Spending, budgets, claims, expenses and invoices."""

from graph.nlu.books.reader import borne_out, fill_books, serves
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
        borne_out=borne_out,
    )
]
