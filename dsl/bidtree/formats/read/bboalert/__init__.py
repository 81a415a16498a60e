"""The data files of BBOalert, the extension that explains calls on Bridge Base Online."""
