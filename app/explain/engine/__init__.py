"""The answer of the user's engine, judged part by part beside the right one."""
