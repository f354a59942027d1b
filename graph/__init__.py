"""The LangGraph graphs, their nodes, understanding and wording."""
