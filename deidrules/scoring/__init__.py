"""Scores predicted spans against gold."""
