package rest

import (
	"bytes"
	"encoding/json"
	"mime/multipart"

	"example.com/goldpath/bot/internal/wire"
)

// encode gives a request's body: JSON, or a multipart form if there are files.
func encode(payload any, files []wire.Upload) (body []byte, contentType string, err error) {
	if payload == nil {
		return nil, "", nil
	}
	body, err = json.Marshal(payload)
	if err != nil || len(files) == 0 {
		return body, "application/json", err
	}

	var buffer bytes.Buffer
	form := multipart.NewWriter(&buffer)
	if err := form.WriteField("payload_json", string(body)); err != nil {
		return nil, "", err
	}
	for _, file := range files {
		part, err := form.CreateFormFile("files["+file.Index.String()+"]", file.Filename)
		if err != nil {
			return nil, "", err
		}
		if _, err := part.Write(file.Data); err != nil {
			return nil, "", err
		}
	}
	err = form.Close()
	return buffer.Bytes(), form.FormDataContentType(), err
}
